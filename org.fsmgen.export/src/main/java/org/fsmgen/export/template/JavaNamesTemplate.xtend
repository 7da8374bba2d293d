package org.fsmgen.export.template

import org.fsmgen.export.template.SourceView.Names

/** The Java type for one kind of names: an enum, or constants where an enum cannot hold them. */
class JavaNamesTemplate {
  def static enumeration(Names it) '''
    public enum «type» {
      «FOR name : names»
        «name.identifier»(«name.literal»«IF hasTexts», «name.text»«ENDIF»),
      «ENDFOR»
      ;

      «fields(it)»

      «type»(String spelling«IF hasTexts», String text«ENDIF») {
        «assignments(it)»
      }

      «words(it)»
    }
  '''

  def static constants(Names it) '''
    public static final class «type» implements «FOR page : pages SEPARATOR ', '»«page.type»«ENDFOR» {
      // There are more of these than an enum can hold.
      private final int ordinal;
      «fields(it)»

      private «type»(int ordinal, String spelling«IF hasTexts», String text«ENDIF») {
        this.ordinal = ordinal;
        «assignments(it)»
      }

      public static «type»[] values() {
        List<«type»> all = new ArrayList<>();
        «FOR page : pages»
          all.addAll(«page.type».all());
        «ENDFOR»
        return all.toArray(new «type»[0]);
      }

      public int ordinal() {
        return ordinal;
      }

      «words(it)»
    }
    «FOR page : pages»

      /** Some of the constants that {@link «type»} inherits. */
      public interface «page.type» {
        «FOR name : page.names»
          «type» «name.identifier» = new «type»(«name.id», «name.literal»«IF hasTexts», «name.text»«ENDIF»);
        «ENDFOR»

        static List<«type»> all() {
          return Arrays.asList(
              «FOR name : page.names SEPARATOR ','»
                «name.identifier»
              «ENDFOR»
          );
        }
      }
    «ENDFOR»
  '''

  def private static fields(Names it) '''
    private final String spelling;
    «IF hasTexts»
      private final String text;
    «ENDIF»
  '''

  def private static assignments(Names it) '''
    this.spelling = spelling;
    «IF hasTexts»
      this.text = text;
    «ENDIF»
  '''

  def private static words(Names it) '''
    «IF hasTexts»
      /** What a player reads; empty where the game gives nothing. */
      public String text() {
        return text;
      }

    «ENDIF»
    @Override
    public String toString() {
      return spelling;
    }
  '''
}
