module host {
    requires dev.fairmatch.matching;
}
