package dev.limen.study;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The few costly values that were last asked for. Threads that want one value wait for one of them to make it. */
final class Recent<V> {
    private final int capacity;
    private final Map<Object, Slot<V>> slots = new LinkedHashMap<>(4, 0.75f, true);

    Recent(int capacity) {
        this.capacity = capacity;
    }

    V get(Object key, Supplier<V> make) {
        return slot(key).get(make);
    }

    private synchronized Slot<V> slot(Object key) {
        Slot<V> slot = slots.computeIfAbsent(key, absent -> new Slot<>());
        if (slots.size() > capacity) {
            slots.remove(slots.keySet().iterator().next());
        }
        return slot;
    }

    private static final class Slot<V> {
        private @Nullable V value;

        synchronized V get(Supplier<V> make) {
            if (value == null) {
                value = make.get();
            }
            return value;
        }
    }
}
