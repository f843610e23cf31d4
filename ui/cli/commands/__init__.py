"""The commands, by subject. Each reads its words, runs one action or report, and answers."""
