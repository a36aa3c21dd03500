package dev.limen.fit.snobfit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The safeguarded nearest neighbours of a site: for each axis the nearest that differs along it, so that every slope
 * can be estimated, and then the nearest of the rest.
 *
 * @param squaredReach no site that is farther than this can become a neighbour
 */
record Neighbours(List<Site> sites, double squaredReach) {
    /** How many more neighbours there are than dimensions: the degrees of freedom of a linear fit. */
    static final int SPARE = 5;

    static final Neighbours NONE = new Neighbours(List.of(), Double.POSITIVE_INFINITY);

    private record Ranked(Site site, double squaredDistance) {}

    /** The others by their distance from a site. Ties keep their order. */
    static List<Site> nearestFirst(Site centre, List<Site> others) {
        return others.stream()
                .filter(site -> !site.equals(centre))
                .map(site -> new Ranked(site, site.point().squaredDistance(centre.point())))
                .sorted(Comparator.comparingDouble(Ranked::squaredDistance))
                .map(Ranked::site)
                .toList();
    }

    /**
     * The neighbours after sites are added. A site that was rejected once can never qualify, so it is not checked
     * again.
     */
    Neighbours with(Site centre, List<Site> added, Lattice grid) {
        Coordinates origin = centre.point();
        List<Site> candidates = new ArrayList<>(sites);
        for (Site site : added) {
            if (site.point().squaredDistance(origin) < squaredReach) {
                candidates.add(site);
            }
        }
        if (candidates.size() == sites.size()) {
            return this;
        }
        List<Site> rest = new ArrayList<>(nearestFirst(centre, candidates));
        List<Site> chosen = new ArrayList<>();
        for (int axis = 0; axis < grid.dimensions(); axis++) {
            for (int k = 0; k < rest.size(); k++) {
                if (grid.resolves(rest.get(k).point().get(axis), origin.get(axis))) {
                    chosen.add(rest.remove(k));
                    break;
                }
            }
        }
        int missing = grid.dimensions() + SPARE - chosen.size();
        boolean complete = missing == SPARE && rest.size() >= SPARE;
        chosen.addAll(rest.subList(0, Math.min(missing, rest.size())));
        double farthest = 0;
        for (Site site : chosen) {
            farthest = Math.max(farthest, site.point().squaredDistance(origin));
        }
        return new Neighbours(List.copyOf(chosen), complete ? farthest : Double.POSITIVE_INFINITY);
    }
}
