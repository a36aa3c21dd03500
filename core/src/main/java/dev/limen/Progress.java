package dev.limen;

/** Hears how a long computation is going. It may be called from several threads at once. */
public interface Progress {
    /** Hears nothing. */
    Progress NONE = new Progress() {
        @Override
        public void expect(long trials) {}

        @Override
        public void advance(long trials) {}
    };

    /** This many more simulated trials are on their way. */
    void expect(long trials);

    /** This many more are done. */
    void advance(long trials);
}
