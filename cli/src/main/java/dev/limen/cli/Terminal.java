package dev.limen.cli;

import dev.limen.internal.Printable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;

/** Everything that is printed passes through here, so that no text from a file or an argument commands the terminal. */
final class Terminal extends Writer {
    private final Writer out;

    private Terminal(Writer out) {
        this.out = out;
    }

    static PrintWriter over(Writer out) {
        return new PrintWriter(new Terminal(out), true);
    }

    @Override
    public void write(char[] text, int start, int length) throws IOException {
        out.write(Printable.lines(new String(text, start, length)));
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
