package dev.limen.study;

import java.util.Map;

/** A study file, read and checked. */
public sealed interface Study permits VisualStudy, AuditoryStudy {
    long seed();

    /** The file's settings, with every default filled in. */
    Map<String, Object> resolved();
}
