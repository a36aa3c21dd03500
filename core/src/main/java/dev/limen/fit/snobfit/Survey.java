package dev.limen.fit.snobfit;

import dev.limen.fit.snobfit.Snobfit.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The sites so far, with their boxes, neighbours and fits. Only the parts that new values affect are computed again.
 */
final class Survey {
    private final Lattice grid;
    private final Partition partition;
    private final Map<Coordinates, Site> sites = new LinkedHashMap<>();
    private final Map<Site, Neighbours> neighbours = new LinkedHashMap<>();
    private final Map<Site, LinearFit> fits = new LinkedHashMap<>();
    private final Set<Site> changed = new HashSet<>();

    Survey(Lattice grid) {
        this.grid = grid;
        partition = new Partition(grid.dimensions());
    }

    void add(Coordinates point, Value value) {
        Site site = sites.computeIfAbsent(point, Site::new);
        site.add(value);
        changed.add(site);
    }

    List<Site> sites() {
        return List.copyOf(sites.values());
    }

    /** The lowest site that did not fail, and the earliest of equals. */
    Optional<Site> best() {
        return sites.values().stream().filter(site -> !site.failed()).min(Comparator.comparingDouble(Site::value));
    }

    /** Whether there is anything to fit: a full set of neighbours for each site, and two values that differ. */
    boolean canFit() {
        double lowest = best().map(Site::value).orElse(Double.POSITIVE_INFINITY);
        return sites.size() > grid.dimensions() + Neighbours.SPARE
                && sites.values().stream().anyMatch(site -> !site.failed() && site.value() > lowest);
    }

    /** As of the last {@link #update}. */
    Partition partition() {
        return partition;
    }

    /** As of the last {@link #update}. */
    List<LinearFit> fits() {
        return List.copyOf(fits.values());
    }

    /** Takes in the values added since the last time. Needs {@link #canFit}. */
    void update() {
        List<Site> all = sites();
        List<Site> added = all.subList(neighbours.size(), all.size());
        Set<Site> moved = new HashSet<>();
        neighbours.replaceAll((site, old) -> {
            Neighbours now = old.with(site, added, grid);
            if (!now.sites().equals(old.sites())) {
                moved.add(site);
            }
            return now;
        });
        added.forEach(site -> neighbours.put(site, Neighbours.NONE.with(site, all, grid)));
        standIn(all);
        partition.add(added);
        neighbours.forEach((site, near) -> {
            if (moved.contains(site)
                    || changed.contains(site)
                    || near.sites().stream().anyMatch(changed::contains)) {
                fits.put(site, LinearFit.of(site, near.sites(), grid));
            }
        });
        changed.clear();
    }

    private void standIn(List<Site> all) {
        List<Site> extremes = new ArrayList<>();
        best().ifPresent(extremes::add);
        measured(all).stream().max(Comparator.comparingDouble(Site::value)).ifPresent(extremes::add);
        neighbours.forEach((site, near) -> {
            if (site.failed()) {
                Value before = new Value(site.value(), site.uncertainty());
                List<Site> nearby = measured(near.sites());
                site.standIn(nearby.isEmpty() ? extremes : nearby);
                if (!before.equals(new Value(site.value(), site.uncertainty()))) {
                    changed.add(site);
                }
            }
        });
    }

    private static List<Site> measured(List<Site> sites) {
        return sites.stream().filter(site -> !site.failed()).toList();
    }
}
