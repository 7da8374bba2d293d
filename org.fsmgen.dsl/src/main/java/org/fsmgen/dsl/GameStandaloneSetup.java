package org.fsmgen.dsl;

/** Starts the language outside Eclipse and the language server. */
public class GameStandaloneSetup extends GameStandaloneSetupGenerated {}
