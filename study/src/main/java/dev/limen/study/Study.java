package dev.limen.study;

import java.util.LinkedHashMap;
import java.util.Map;

/** A study file, read and checked. */
public sealed interface Study permits VisualStudy, AuditoryStudy {
    long seed();

    /** The file's settings, with every default filled in. */
    Map<String, Object> resolved();

    /** One table of {@link #resolved}; empty if the study has none of that name. */
    default Map<?, ?> section(String name) {
        return resolved().get(name) instanceof Map<?, ?> table ? table : Map.of();
    }

    /** The data's own name for each column that the study's {@code [columns]} maps. */
    default Map<String, String> columns() {
        Map<String, String> columns = new LinkedHashMap<>();
        section("columns").forEach((name, own) -> columns.put(name.toString(), own.toString()));
        return columns;
    }
}
