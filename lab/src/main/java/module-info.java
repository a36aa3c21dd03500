/** {@code Limen.run}, which runs any command, and the experiment on people. */
module dev.limen.lab {
    requires transitive dev.limen.study;
    requires dev.limen.report;
    requires java.sql;
    requires io.javalin;
    requires org.xerial.sqlitejdbc;
    requires tools.jackson.core;
    requires tools.jackson.jr.ob;

    exports dev.limen.commands;
}
