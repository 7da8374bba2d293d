package org.fsmgen.dsl.ide.completion;

import java.util.Map;
import java.util.Optional;

/** The outlines of declarations and rules, by the keyword that starts them. */
final class Snippets {
  private static final String RELATION = "|neutral,friendly,hostile|";

  private static final String DEED_OF_AN_ITEM = "to ${1:ability} then ${2:flag}";

  private static final Map<String, String> BY_KEYWORD =
      Map.ofEntries(
          Map.entry("game", "game \"${1:Title}\""),
          Map.entry("import", "import \"$1\""),
          Map.entry("states", "states ${1:Idle}"),
          Map.entry("items", "items ${1:Key}"),
          Map.entry("facts", "facts ${1:Password}"),
          Map.entry("counter", "counter ${1:Coins} ${2:0}..${3:9}"),
          Map.entry("clock", "clock ${1:Day} ${2:1}..${3:9}"),
          Map.entry("number", "number ${1:Load}: ${2:Herbs} + ${3:Stones}"),
          Map.entry("limit", "limit ${1:Bag}: ${2:Load} <= ${3:8}"),
          Map.entry("may", "may ${1:name} if ${2:condition} then ${3:effect}"),
          Map.entry("routine", "routine ${1:Place} if ${2:condition}"),
          Map.entry("repeatable", "repeatable quest ${1:Name}: has ${2:Item}"),
          Map.entry("exchange", "exchange ${1:Price} for ${2:Item}"),
          Map.entry(
              "action",
              "action ${1:name} {\n\tfrom ${2:Idle}\n\tsuccess ${3:State}\n\tyields ${4|items,facts,exchange|}\n}"),
          Map.entry("group", "group ${1:Name} : ${2" + RELATION + "} {\n\t$0\n}"),
          Map.entry("agent", "agent ${1:Name} : ${2" + RELATION + "} {\n\t$0\n}"),
          Map.entry("fixed", "fixed agent ${1:Name} : ${2" + RELATION + "} {\n\t$0\n}"),
          Map.entry("player", "player {\n\t$0\n}"),
          Map.entry("places", "places ${1:Town}"),
          Map.entry("road", "road ${1:Here} <-> ${2:There}"),
          Map.entry("whenever", "whenever ${1:condition} then ${2:effect}"),
          Map.entry("build", "build ${1:Name} then ${2:effect}"),
          Map.entry("kind", "kind ${1:Name} {\n\t$0\n}"),
          Map.entry("extend", "extend ${1:Agent} {\n\t$0\n}"),
          Map.entry("title", "title \"${1:Title}\""),
          Map.entry("stage", "stage ${1:Name} \"${2:Text}\""),
          Map.entry("on", "on ${1:action} -> ${2:State}"),
          Map.entry("valid", "valid on ${1:action} -> ${2:State} | ${3:same}"),
          Map.entry("prefer", "prefer on ${1:action} -> ${2:State}, ${3:same}"),
          Map.entry("mend", "mend if ${1:condition} then ${2:effect}"),
          Map.entry(
              "renamed",
              "renamed ${1|agent,state,item,fact,counter,number,place,quest,stage,build,group,action,outcome,flag,trait|} ${2:Old} to ${3:New}"),
          Map.entry(
              "removed",
              "removed ${1|counter,item,fact,agent,group,relation,state,place,quest,stage,build|} ${2:Name}"),
          Map.entry("victory", "victory has ${1:Item}"),
          Map.entry("quest", "quest ${1:Name}: has ${2:Item}"),
          Map.entry("condition", "condition ${1:Name}: has ${2:Item}"),
          Map.entry("never", "never ${1:Name}: has ${2:Item}"),
          Map.entry("desire", "desire all ${1|agents,actions,facts|}"),
          Map.entry("allow", "allow ${1|softlocks,unknown|}"),
          Map.entry("ability", "ability ${1:name} : ${2|good,bad|} cost ${3:1}"),
          Map.entry(
              "item", "item ${1:Name} {\n\tflags ${2:used}\n\tto ${3:ability} then ${2:used}\n}"),
          Map.entry("to", "to ${1:ability} ${2:Target} if ${3:condition} then ${4:effect}"),
          Map.entry("wants", "wants ${1:condition}"),
          Map.entry("keeps", "keeps ${1:condition}"),
          Map.entry("appearance", "appearance { ${1:Head} ${2:4} }"));

  private Snippets() {}

  static Optional<String> startingWith(String keyword, boolean isTopLevel) {
    return keyword.equals("to") && !isTopLevel
        ? Optional.of(DEED_OF_AN_ITEM)
        : Optional.ofNullable(BY_KEYWORD.get(keyword));
  }

  /** The snippet as it reads before anything is filled in, on one line. */
  static String label(String snippet) {
    return snippet
        .replaceAll("\\$\\{\\d[:|](\\w+)[^}]*}", "$1")
        .replaceAll("\\$\\d", "…")
        .replaceAll("\\s+", " ");
  }
}
