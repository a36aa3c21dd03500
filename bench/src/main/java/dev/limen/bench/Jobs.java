package dev.limen.bench;

import dev.limen.Workers;
import dev.limen.commands.Command;
import dev.limen.commands.CommandParameter;
import dev.limen.commands.Limen;
import dev.limen.commands.Request;
import dev.limen.study.files.Content;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;

/**
 * Times a command's job through the API, from reading its files to the bytes of its tables, in a JVM with no tuning.
 * Takes the command line, with options as {@code --name=value}. Prints the seconds; a short job is repeated until warm.
 */
public final class Jobs {
    private static final double WARM_SECONDS = 4;
    private static final int MOST_CALLS = 4;

    private Jobs() {}

    public static void main(String[] args) throws IOException {
        Request request = request(List.of(args));
        double total = 0;
        double seconds = 0;
        for (int call = 0; call < MOST_CALLS && total < WARM_SECONDS; call++) {
            long start = System.nanoTime();
            for (Content file : Limen.run(request, Workers.all()).files().values()) {
                file.writeTo(OutputStream.nullOutputStream());
            }
            seconds = (System.nanoTime() - start) / 1e9;
            total += seconds;
        }
        System.out.println(seconds);
    }

    private static Request request(List<String> words) {
        Command command = Command.valueOf(words.get(0).toUpperCase(Locale.ROOT));
        Request request = Request.of(
                command,
                words.stream().skip(1).filter(word -> !word.startsWith("--")).toArray());
        for (CommandParameter parameter : command.parameters()) {
            for (String name : parameter.names()) {
                String start = "--" + name.replace('_', '-') + "=";
                List<Object> values = words.stream()
                        .filter(word -> word.startsWith(start))
                        .map(word -> word.substring(start.length()))
                        .<Object>map(
                                text -> Number.class.isAssignableFrom(parameter.type()) ? Double.valueOf(text) : text)
                        .toList();
                if (!values.isEmpty()) {
                    request = request.with(name, values.size() == 1 ? values.get(0) : values);
                }
            }
        }
        return request.with("no_report", true);
    }
}
