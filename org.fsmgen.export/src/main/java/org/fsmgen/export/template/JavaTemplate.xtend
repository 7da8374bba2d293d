package org.fsmgen.export.template

/** A game's names and data, in Java. */
class JavaTemplate implements SourceTemplate {
  override head(SourceView it) '''
    // «notice»
    «IF !namespace.empty»
      package «namespace»;
    «ENDIF»

  '''

  override names(SourceView it) '''
    public static final String TITLE = «title»;

    «FOR kind : kinds»
      /** «kind.about» */
      «IF kind.fitsAnEnum»«JavaNamesTemplate.enumeration(kind)»«ELSE»«JavaNamesTemplate.constants(kind)»«ENDIF»

    «ENDFOR»
    «step(it)»

    «FOR kind : kinds»
      private static final «kind.type»[] «kind.upperType»_VALUES = «kind.type».values();
      private static final Map<String, «kind.type»> «kind.upperType»_BY_NAME = byName(«kind.upperType»_VALUES);
    «ENDFOR»

    static {
      «FOR kind : kinds»
        «FOR name : kind.former»
          «kind.upperType»_BY_NAME.put(«name.literal», «kind.type».«name.identifier»);
        «ENDFOR»
      «ENDFOR»
    }
    «FOR kind : kinds»

      /** By the name that the .game file gives it, or once gave it; else null. */
      public static «kind.type» «kind.lowerType»Named(String name) {
        return «kind.upperType»_BY_NAME.get(name);
      }
    «ENDFOR»
  '''

  def private step(SourceView it) '''
    /** What the player does, or the world. What it does not name is null. */
    public static final class Step {
      «FOR part : parts»
        public final «part.type» «part.field»;
      «ENDFOR»
      private final int[] ids;
      «FOR form : forms»
        «FOR named : form.overloads»

          public «IF form.isPlain»Step«ELSE»static Step «form.verb»«ENDIF»(«FOR part : named SEPARATOR ', '»«part.type» «part.field»«ENDFOR») {
            «IF form.isPlain»this«ELSE»return new Step«ENDIF»(new int[] {«FOR part : parts SEPARATOR ', '»«IF !named.contains(part)»NONE«ELSEIF part.isOptional»«part.field» == null ? NONE : «part.field».ordinal()«ELSE»«part.field».ordinal()«ENDIF»«ENDFOR»});
          }
        «ENDFOR»
      «ENDFOR»

      private Step(int[] ids) {
        this.ids = ids;
        «FOR part : parts»
          «part.field» = at(«part.upperType»_VALUES, ids[«part.index»]);
        «ENDFOR»
      }

      private Object[] parts() {
        return new Object[] {«FOR part : parts SEPARATOR ', '»«part.field»«ENDFOR»};
      }

      @Override
      public boolean equals(Object other) {
        return other instanceof Step && Arrays.equals(ids, ((Step) other).ids);
      }

      @Override
      public int hashCode() {
        return Arrays.hashCode(ids);
      }

      @Override
      public String toString() {
        return deed != null ? deed.text() : text(parts()«FOR part : parts», "«part.lead»"«ENDFOR»);
      }
    }
  '''

  override data(SourceView it) '''
    // Where each kind of value starts, after the states.
    «FOR code : codes»
      private static final int «code.identifier» = «code.value»;
    «ENDFOR»

    private static final class Data {
      static final Map<String, int[][]> TABLES = new HashMap<>();

      static {
        «FOR block : blocks»
          // «block.about»
          TABLES.put("«block.name»", records(
              «FOR line : block.lines»
                «line»
              «ENDFOR»
              ""));
        «ENDFOR»
      }

      static final Saves SAVES = new Saves(TABLES, String.join("",
          «FOR line : words»
            «line»
          «ENDFOR»
          "").split(" "), «saveHeader», "«formatOneHeader»");
    }
  '''
}
