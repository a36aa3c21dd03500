package dev.limen.fit.snobfit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The branching: boxes that tile the cube, each with one site in it. */
final class Partition {
    private static final double GOLDEN = (StrictMath.sqrt(5) - 1) / 2;

    /** A box of the partition, with its site. */
    record SitedBox(Site site, Box box, int smallness) {}

    private record Cut(int axis, double at, Node below, Node above) {}

    /** A leaf holds sites, and any other node a cut. */
    private static final class Node {
        final Box box;
        final List<Site> sites;

        @Nullable
        Cut cut;

        Node(Box box, List<Site> sites) {
            this.box = box;
            this.sites = new ArrayList<>(sites);
        }
    }

    private final Node root;
    private final Map<Node, SitedBox> cells = new LinkedHashMap<>();

    Partition(int dimensions) {
        root = new Node(Box.cube(dimensions), List.of());
    }

    List<SitedBox> cells() {
        return List.copyOf(cells.values());
    }

    /** The cell that holds a point. There must be a site. */
    SitedBox cellAt(Coordinates point) {
        return Objects.requireNonNull(cells.get(leafAt(point)));
    }

    /** Adds sites at new, distinct points, and splits boxes until each has one site again. */
    void add(List<Site> sites) {
        Deque<Node> crowded = new ArrayDeque<>();
        for (Site site : sites) {
            Node leaf = leafAt(site.point());
            if (cells.remove(leaf) != null || leaf.sites.isEmpty()) {
                crowded.add(leaf);
            }
            leaf.sites.add(site);
        }
        while (!crowded.isEmpty()) {
            Node node = crowded.remove();
            if (node.sites.size() == 1) {
                cells.put(node, new SitedBox(node.sites.get(0), node.box, node.box.smallness()));
            } else {
                Cut cut = split(node.box, node.sites);
                node.cut = cut;
                node.sites.clear();
                crowded.add(cut.below());
                crowded.add(cut.above());
            }
        }
    }

    private Node leafAt(Coordinates point) {
        Node node = root;
        for (Cut cut = node.cut; cut != null; cut = node.cut) {
            node = point.get(cut.axis()) <= cut.at() ? cut.below() : cut.above();
        }
        return node;
    }

    /** Cuts the widest gap by golden section. The better site gets the larger share, so it is explored sooner. */
    private static Cut split(Box box, List<Site> sites) {
        int axis = mostVaried(sites);
        List<Site> sorted = new ArrayList<>(sites);
        sorted.sort(Comparator.comparingDouble(site -> site.point().get(axis)));
        int after = 1;
        for (int k = 2; k < sorted.size(); k++) {
            after = gap(sorted, k, axis) > gap(sorted, after, axis) ? k : after;
        }
        Site left = sorted.get(after - 1);
        Site right = sorted.get(after);
        double share = left.value() <= right.value() ? GOLDEN : 1 - GOLDEN;
        // Rounding must not carry the cut onto the right-hand site, which would then be looked for below it.
        double at = Math.min(
                left.point().get(axis) + share * gap(sorted, after, axis),
                Math.nextDown(right.point().get(axis)));
        return new Cut(
                axis,
                at,
                new Node(new Box(box.lower(), box.upper().with(axis, at)), sorted.subList(0, after)),
                new Node(new Box(box.lower().with(axis, at), box.upper()), sorted.subList(after, sorted.size())));
    }

    private static double gap(List<Site> sorted, int before, int axis) {
        return sorted.get(before).point().get(axis)
                - sorted.get(before - 1).point().get(axis);
    }

    /** The axis of the largest variance. The paper scales by the sides of the whole region, which here are 1. */
    private static int mostVaried(List<Site> sites) {
        Coordinates first = sites.get(0).point();
        int widest = 0;
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < first.dimensions(); i++) {
            double sum = 0;
            double squares = 0;
            boolean varies = false;
            for (Site site : sites) {
                double offset = site.point().get(i) - first.get(i);
                sum += offset;
                squares += offset * offset;
                varies |= offset != 0;
            }
            double scatter = squares - sum * sum / sites.size();
            if (varies && scatter > largest) {
                largest = scatter;
                widest = i;
            }
        }
        return widest;
    }
}
