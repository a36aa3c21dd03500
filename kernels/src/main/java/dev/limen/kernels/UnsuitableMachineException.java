package dev.limen.kernels;

/** The processor, or the way that Java was started, cannot run the kernels. The message gives the remedy. */
public final class UnsuitableMachineException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    UnsuitableMachineException(String message) {
        super(message);
    }
}
