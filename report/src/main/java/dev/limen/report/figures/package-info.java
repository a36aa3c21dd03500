/** Figures in one house style, drawn once and written as SVG, PDF and PNG. */
@NullMarked
package dev.limen.report.figures;

import org.jspecify.annotations.NullMarked;
