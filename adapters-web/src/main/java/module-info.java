/** Outside services over HTTP. */
@SuppressWarnings("requires-automatic") // LangChain4j has no descriptors.
module dev.fairmatch.web {
    requires transitive dev.fairmatch.matching;
    requires static transitive org.jspecify;
    requires com.fasterxml.jackson.databind;
    requires dev.failsafe.core;
    requires java.net.http;
    requires langchain4j.core;
    requires langchain4j.http.client;
    requires langchain4j.open.ai;
    requires org.apache.commons.text;

    exports dev.fairmatch.web;
}
