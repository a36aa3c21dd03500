package dev.limen.stats;

/** Whether a number is only a bound, and on which side of it the true value lies. */
public enum Bound {
    /** The number is a measurement. */
    NONE(""),
    AT_LEAST("at least"),
    AT_MOST("at most"),
    /** The number is a sum or a mean that includes both lower and upper bounds. */
    EITHER_WAY("either way");

    private final String label;

    Bound(String label) {
        this.label = label;
    }

    /** Its words in tables; empty for a measurement. */
    public String label() {
        return label;
    }

    public boolean mayBeHigher() {
        return this == AT_LEAST || this == EITHER_WAY;
    }

    public boolean mayBeLower() {
        return this == AT_MOST || this == EITHER_WAY;
    }

    /** The kind of bound that the sum of two numbers is. */
    public Bound plus(Bound other) {
        return this == NONE ? other : other == NONE || other == this ? this : EITHER_WAY;
    }

    Bound negated() {
        return this == AT_LEAST ? AT_MOST : this == AT_MOST ? AT_LEAST : this;
    }
}
