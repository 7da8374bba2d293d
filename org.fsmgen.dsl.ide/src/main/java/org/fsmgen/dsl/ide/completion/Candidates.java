package org.fsmgen.dsl.ide.completion;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.fsmgen.dsl.game.CounterDecl;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.ide.text.Source;
import org.fsmgen.dsl.ide.text.Word;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.dsl.syntax.Continuations.Option;
import org.fsmgen.dsl.syntax.Kind;

/** Chooses, among all that a file sees, the names that make sense at one place. */
final class Candidates {
  private static final Set<String> WITHOUT_AGENT =
      Set.of("road", "whenever", "may", "build", "allow", "limit", "repeatable");

  private final List<Symbol> visible;
  private final Caret caret;
  private final Supplier<ValidStates> valid;

  Candidates(List<Symbol> visible, Caret caret, Supplier<ValidStates> valid) {
    this.visible = visible.stream().filter(symbol -> symbol.getName() != null).toList();
    this.caret = caret;
    this.valid = valid;
  }

  List<Symbol> namesFor(CrossReference link) {
    EReference reference = GrammarUtil.getReference(link);
    if (reference.equals(GamePackage.Literals.AT_EXPR__PLACE)) {
      // Only after a subject are there alternatives to a place.
      boolean hasSubject =
          GrammarUtil.containingAssignment(link).eContainer() instanceof Alternatives;
      return (hasSubject ? of(Kind.PLACE, Kind.AGENT) : of(Kind.PLACE)).toList();
    } else if (caret.isBeforeAmount()) {
      return reference.equals(GamePackage.Literals.NAME_EXPR__TARGET)
          ? of(Kind.COUNTER, Kind.NUMBER).filter(this::isAnother).toList()
          : List.of();
    }
    Set<String> listed = caret.isInEffects() && !isListed(reference) ? Set.of() : caret.listed();
    return fitting(reference).filter(symbol -> !listed.contains(symbol.getName())).toList();
  }

  /** Whether the keyword, which the grammar allows, would not be an error here. */
  boolean suits(Option option, String keyword) {

    return !caret.isBeforeAmount()
        && switch (keyword) {
          case "same" ->
              !caret.listed().contains(keyword)
                  && (caret.isInValidLine() || valid.get().allowsSame());

          case "gives" ->
              !caret.isIn(WITHOUT_AGENT) && !caret.isInClause(Set.of("whenever", "may", "to"));
          case "self" -> !caret.isIn(WITHOUT_AGENT);
          case "pays" -> !caret.isIn(Set.of("build")) && !caret.isInClause(Set.of("whenever"));
          case "wraps" -> !caret.isIn(Set.of("clock"));
          case "victory" -> !caret.follows("repeatable");
          case "none" -> caret.subject().isEmpty() || quest().isPresent();
          case "friendly", "neutral", "hostile" -> quest().isEmpty();
          case "not" ->
              !option.phrase().equals("Change") || of(Kind.FLAG, Kind.TRAIT).findAny().isPresent();
          default -> true;
        };
  }

  /** The quest whose stage is to come. */
  Optional<Symbol> quest() {
    return caret
        .subject()
        .filter(name -> of(Kind.AGENT, Kind.GROUP).noneMatch(it -> it.getName().equals(name)))
        .flatMap(name -> of(Kind.QUEST).filter(it -> it.getName().equals(name)).findFirst());
  }

  /** A number or a counter that is being declared cannot lead to itself. */
  private boolean isAnother(Symbol symbol) {
    Set<String> declaring = Set.of("number", "counter");
    return !(caret.isIn(declaring)
        && caret.nameAfter(declaring).equals(Optional.of(symbol.getName())));
  }

  private static boolean isListed(EReference reference) {
    return reference.isMany() || reference.equals(GamePackage.Literals.TARGET__STATE);
  }

  private Stream<Symbol> fitting(EReference reference) {
    if (reference.equals(GamePackage.Literals.TARGET__STATE) && !caret.isInValidLine()) {
      return of(Kind.STATE).filter(state -> valid.get().allows(state.getName()));
    } else if (reference.equals(GamePackage.Literals.CELL_PATTERN__STATES)) {
      return of(Kind.STATE).filter(state -> valid.get().canStartFrom(state.getName()));
    } else if (reference.equals(GamePackage.Literals.COUNTER_DECL__INTO)) {
      return of(Kind.COUNTER).filter(this::isAnother);
    } else if (reference.equals(GamePackage.Literals.PAYS_CHANGE__COUNTER)) {
      return of(Kind.COUNTER).filter(it -> !((CounterDecl) it).isClock());
    } else if (reference.equals(GamePackage.Literals.FLAGS_CLAUSE__FLAGS)) {
      return flagsOf(caret.item());
    } else if (reference.equals(GamePackage.Literals.SUBJECT__ENTITY)) {
      Stream<Symbol> withFlags = of(Kind.FLAG).map(flag -> (Symbol) Source.declarationOf(flag));
      Stream<Symbol> withStages =
          of(Kind.STAGE)
              .map(stage -> (Symbol) stage.eContainer())
              .filter(quest -> quest.getName() != null);
      return Streams.concat(of(Kind.AGENT, Kind.GROUP), withStages, withFlags);
    } else if (reference.equals(GamePackage.Literals.DEED_DECL__TARGET)) {
      return of(Kind.ITEM, Kind.AGENT);
    } else if (reference.getEReferenceType().equals(GamePackage.Literals.PHASE)) {
      return quest()
          .map(quest -> of(Kind.STAGE).filter(stage -> stage.eContainer().equals(quest)))
          .orElseGet(() -> of(Kind.STATE));
    } else if (reference.equals(GamePackage.Literals.NAME_EXPR__TARGET)) {
      return caret.owner().map(this::afterDot).orElseGet(this::bareNames);
    }
    return of(Kind.within(reference.getEReferenceType()).toArray(Kind[]::new));
  }

  private Stream<Symbol> afterDot(Word owner) {
    boolean acts =
        owner.isKeyword("self") || of(Kind.AGENT).anyMatch(it -> it.getName().equals(owner.name()));
    return acts ? of(Kind.TRAIT) : flagsOf(Optional.of(owner.name()));
  }

  private Stream<Symbol> bareNames() {
    return Stream.concat(
        flagsOf(caret.item()),
        caret.isInEffects()
            ? Stream.of()
            : of(Kind.CONDITION, Kind.QUEST, Kind.BUILD, Kind.COUNTER, Kind.NUMBER));
  }

  private Stream<Symbol> flagsOf(Optional<String> item) {
    return of(Kind.FLAG)
        .filter(
            flag -> item.equals(Optional.of(Symbols.nameOf((Symbol) Source.declarationOf(flag)))));
  }

  private Stream<Symbol> of(Kind... kinds) {
    List<Kind> wanted = List.of(kinds);
    return visible.stream().filter(symbol -> wanted.contains(Kind.of(symbol)));
  }
}
