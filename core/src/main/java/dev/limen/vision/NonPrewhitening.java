package dev.limen.vision;

/** See {@link Observer#nonPrewhitening}. Its likelihoods are not the true ones, so its answers must be counted. */
record NonPrewhitening() implements Observer {
    @Override
    public Strategy prepare(VisualTask task) {
        return new BayesianStrategy(Observer.ideal(), task, false);
    }

    @Override
    public boolean isScaleInvariant() {
        return true;
    }
}
