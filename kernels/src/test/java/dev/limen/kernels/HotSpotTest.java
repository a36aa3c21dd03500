package dev.limen.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;

class HotSpotTest {
    @Test
    void theCompilerIsToldNotToInlineKernels() throws JMException {
        Lanes.requireVectorApi();
        Object directives = ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "compilerDirectivesPrint",
                        new Object[0],
                        new String[0]);
        assertThat(directives.toString()).contains("-dev/limen/kernels/*.*");
    }
}
