package dev.limen.stats;

/** Which way the truth may lie from a number. */
public enum Bound {
    /** The number is a measurement. */
    NONE(""),
    AT_LEAST("at least"),
    AT_MOST("at most"),
    /** Of a sum or a mean that has bounds of both kinds in it. */
    EITHER_WAY("either way");

    private final String label;

    Bound(String label) {
        this.label = label;
    }

    /** As tables have it; empty for a measurement. */
    public String label() {
        return label;
    }

    public boolean mayBeHigher() {
        return this == AT_LEAST || this == EITHER_WAY;
    }

    public boolean mayBeLower() {
        return this == AT_MOST || this == EITHER_WAY;
    }

    /** Of the sum of two numbers. */
    public Bound plus(Bound other) {
        return this == NONE ? other : other == NONE || other == this ? this : EITHER_WAY;
    }

    Bound negated() {
        return this == AT_LEAST ? AT_MOST : this == AT_MOST ? AT_LEAST : this;
    }
}
