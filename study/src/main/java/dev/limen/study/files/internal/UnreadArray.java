package dev.limen.study.files.internal;

import us.hebi.matlab.mat.types.AbstractArray;
import us.hebi.matlab.mat.types.MatlabType;

/** Stands for a MAT file's value that can be neither a column nor an image, so that messages can still name it. */
final class UnreadArray extends AbstractArray {
    private final MatlabType type;

    UnreadArray(MatlabType type, int... sizes) {
        super(sizes);
        this.type = type;
    }

    @Override
    public MatlabType getType() {
        return type;
    }

    @Override
    public void close() {}

    @Override
    protected int subHashCode() {
        return type.hashCode();
    }

    @Override
    protected boolean subEqualsGuaranteedSameClass(Object other) {
        return type == ((UnreadArray) other).type;
    }
}
