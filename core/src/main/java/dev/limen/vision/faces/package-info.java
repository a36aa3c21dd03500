/** Synthetic faces that stand in for the commercial ones of Peterson, Abbey and Eckstein (2009). */
@org.jspecify.annotations.NullMarked
package dev.limen.vision.faces;
