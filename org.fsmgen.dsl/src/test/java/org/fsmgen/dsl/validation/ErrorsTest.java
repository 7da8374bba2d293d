package org.fsmgen.dsl.validation;

import static org.assertj.core.api.Assertions.assertThat;

import org.fsmgen.dsl.Expect;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.jobs.report.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorsTest {
  private static final String STORY =
      "traits fed ability push item Door { flags open to push then open }\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          UNKNOWN_NAME; victory «Nobody».fed
          UNKNOWN_NAME; agent Ann { holds «Secret» wants «fed» and «open» }
          UNKNOWN_NAME; never Bad: has Key victory «Bad»
          UNKNOWN_NAME; item Gate { with «open» }
          UNKNOWN_NAME; agent Ann agent Bob : «Ann»
          DUPLICATE_NAME; states «Dead»
          DUPLICATE_NAME; group «Key» : neutral
          DUPLICATE_NAME; item «Key» { }
          DUPLICATE_NAME; quest Q: has Key never «Q»: has Rope
          DUPLICATE_NAME; item Gate { flags open, shut flags «open» }
          DUPLICATE_NAME; victory has Key quest «^victory»: has Rope
          DUPLICATE_NAME; appearance { Hat 2 } appearance { «Hat» 3 }
          DUPLICATE_DECLARATION; starts Idle «starts» Idle
          DUPLICATE_DECLARATION; agent Ann { starts Idle «starts» Done }
          DUPLICATE_DECLARATION; player { } «player» { }
          TWO_HOLDERS; player { holds Key } agent Ann { holds Rope, «Key» }
          START_OUT_OF_RANGE; counter C -3..-1 = «0»
          EMPTY_RANGE; desire steps «5..4» appearance { Hat «0» }
          NEGATIVE_NUMBER; exchange «-1» Coins for Key desire all facts weight «-2»
          NEGATIVE_NUMBER; agent Ann { reluctance «-1» on talk -> same then pays «-1» Coins }
          NEGATIVE_NUMBER; item Gate { to push cost «-1» then Door.open }
          INVALID_TRANSITION; valid on talk -> Done agent Ann { on talk -> Done | «Dead» | «same» }
          INVALID_TRANSITION; valid on any when hostile -> Dead on talk -> «Done» agent Ann agent Bob
          NO_VALID_STATE; valid on talk -> Dead «valid on talk from Idle -> same» agent Ann { on talk -> any }
          OPEN_RULE_IN_FIXED_AGENT; fixed agent Ann { «on talk -> any» }
          CONFLICTING_GENERATE; generate none «generate on talk»
          MISPLACED_SELF; never N: «self» has Key quest Q: has Key unless «self» is Dead
          MISPLACED_SELF; condition A: self is Done condition B: not A victory has Key tolerating «B»
          GROUP_AS_AGENT; group G : neutral { on talk if «G» has Key -> same then «G» becomes Dead }
          CIRCULAR_CONDITION; quest Q: has Key or not «Q»
          CAN_WITH_ORIENTATION; player { orientation 3 «can any» }
          """)
  void reports(Code code, String marked) {
    Expect.finds(code, Expect.WORLD + STORY + marked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "states talk facts Key counter Secret 0..0 item Gate { flags open }",
        "agent Ann { holds Key holds Key }",
        "generate none generate none",
        "quest Q: has Key unless not Q and has Rope",
        "condition Mine: self.fed and Door.open agent Ann { wants Mine and has Key and Coins > 1 }",
        "valid on talk -> Done fixed agent Ann { on talk -> any }",
        "on talk -> Done | Dead fixed agent Ann",
        "valid on talk from Done -> Dead agent Ann { on talk from Done -> none on talk -> Idle }",
        "valid on talk -> Done valid on talk -> Dead agent Ann { on talk -> none }",
        "group G : neutral { requires G is not hostile on talk -> same then G becomes hostile }",
      })
  void accepts(String text) {
    Expect.clean(Expect.WORLD + STORY + text);
  }

  @Test
  void independentErrorsComeTogether() {
    String text = "counter C 2..1 valid on talk -> Done agent Ann { on talk -> Dead } agent Ann";
    assertThat(new GameLoader().parse(Expect.WORLD + text).diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly("empty-range", "invalid-transition", "duplicate-name");
  }
}
