package dev.limen.report.figures;

import java.util.List;

/** One pair of axes in a plot. */
public record Panel(String title, List<Series> series) {}
