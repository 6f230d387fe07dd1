/** Outside services over HTTP. */
module dev.fairmatch.web {
    requires static transitive org.jspecify;
    requires com.fasterxml.jackson.databind;
    requires dev.failsafe.core;
    requires java.net.http;

    exports dev.fairmatch.web;
}
