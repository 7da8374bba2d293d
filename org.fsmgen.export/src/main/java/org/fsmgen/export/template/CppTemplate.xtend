package org.fsmgen.export.template

/** A game's names and data, in C++. */
class CppTemplate implements SourceTemplate {
  override head(SourceView it) '''
    // «notice»
  '''

  override open(SourceView it) '''
    «IF !namespace.empty»
      namespace «namespace» {

    «ENDIF»
  '''

  override names(SourceView it) '''
    static constexpr std::string_view title = «type»Data::title;

    // Each kind and member has a twin that ends in an underscore, for code in which its name is a macro.

    «FOR kind : kinds»
      // «kind.about»
      enum class «kind.type» : std::int32_t {
          «FOR name : kind.names»
            «name.identifier» = «name.number», «name.identifier»_ = «name.identifier»,
          «ENDFOR»
      };
      using «kind.type»_ = «kind.type»;

    «ENDFOR»
    // What the player does, or the world.
    struct Step {
        «FOR part : fields»
          std::optional<«part.type»> «part.field» = std::nullopt;
        «ENDFOR»

        «FOR form : forms»
          static Step «form.verb»(«FOR part : form.parts SEPARATOR ', '»«IF part.isOptional»std::optional<«part.type»> the_«part.field» = std::nullopt«ELSE»«part.type» the_«part.field»«ENDIF»«ENDFOR») {
              return {«FOR part : fields SEPARATOR ', '»«IF form.parts.contains(part)»the_«part.field»«ELSE»{}«ENDIF»«ENDFOR»};
          }
        «ENDFOR»

        std::string text() const { return text_with({«FOR part : parts SEPARATOR ', '»"«part.lead»"«ENDFOR»}, *this); }
    };

    private:
    // Where each kind of value starts, after the states.
    «FOR code : codes»
      static constexpr int «code.identifier» = «code.value»;
    «ENDFOR»

    «FOR kind : kinds»
      static const Names& names(«kind.type») {
          static const Names all(«type»Data::«kind.lowerType»_names);
          return all;
      }
    «ENDFOR»

    static Machine::Ids ids_of(const Step& step) { return {«FOR part : parts SEPARATOR ', '»id(step.«part.field»)«ENDFOR»}; }
    static Step step_of(const Machine::Ids& ids) { return {«FOR part : fields SEPARATOR ', '»thing<«part.type»>(ids[«part.index»])«ENDFOR»}; }
    static «type»Data::Words names_in(const Step& step) {
        return {«FOR part : parts SEPARATOR ', '»step.«part.field» ? name_of(*step.«part.field») : ""«ENDFOR»};
    }
  '''

  override data(SourceView it) '''
    namespace «type»Data {

    using namespace std::string_view_literals;

    inline constexpr std::string_view title = «title»;

    «FOR kind : kinds»
      inline constexpr Name «kind.lowerType»_names[] = {
          «FOR name : kind.withFormer»
            {«name.id», «name.number», «name.literal», «name.text»},
          «ENDFOR»
          {}};

    «ENDFOR»
    «FOR block : blocks»
      // «block.about»
      inline constexpr int «block.name»_numbers[] = {
          «FOR line : block.lines»
            «line»
          «ENDFOR»
          0};

    «ENDFOR»
    inline constexpr std::string_view word_lines[] = {
        «FOR line : words»
          «line»
        «ENDFOR»
        {}};

    inline Tables tables() {
        Tables all;
        «FOR block : blocks»
          all.«block.name» = records(«block.name»_numbers);
        «ENDFOR»
        for (std::string_view line : word_lines) all.words = split(line, std::move(all.words));
        all.header = split(«saveHeader»);
        all.format_one = split("«formatOneHeader»");
        return all;
    }

    }  // namespace «type»Data
  '''
}
