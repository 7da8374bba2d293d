package org.fsmgen.export.template

/** A game's names and data, in GDScript. */
class GdScriptTemplate implements SourceTemplate {
  override head(SourceView it) '''
    # «notice»
  '''

  override names(SourceView it) '''
    const TITLE: String = «title»
    «FOR kind : kinds»

      # «kind.about»
      enum «kind.type» {
      «FOR name : kind.names»
        	«name.identifier» = «name.number»,
      «ENDFOR»
      }
    «ENDFOR»
  '''

  override data(SourceView it) '''
    «FOR form : forms»
      func «form.gerund»(«FOR part : form.parts SEPARATOR ', '»the_«part.field»: int«IF part.isOptional» = NONE«ENDIF»«ENDFOR») -> Dictionary:
      	return {«FOR part : fields SEPARATOR ', '»"«part.field»": «IF form.parts.contains(part)»the_«part.field»«ELSE»NONE«ENDIF»«ENDFOR»}

    «ENDFOR»
    # A thing by the name that the .game file gives it, or once gave it; else NONE.
    «FOR kind : kinds»
      static func «kind.lowerType»_named(name: String) -> int:
      	return _«kind.upperType»_BY_NAME.get(name, NONE)

    «ENDFOR»
    # Names as the .game file spells them, and what a player reads, which is empty where the game gives nothing.
    «FOR kind : kinds»
      const «kind.upperType»_NAMES: Dictionary = {
      «FOR name : kind.withFormer»
        	«name.number»: «kind.names.get(name.id).literal»,
      «ENDFOR»
      }
      «IF kind.hasTexts»
        const «kind.upperType»_TEXTS: Dictionary = {
        «FOR name : kind.withFormer»
          	«name.number»: «kind.names.get(name.id).text»,
        «ENDFOR»
        }
      «ENDIF»
    «ENDFOR»

    # A member's number depends on its name alone, so scenes may store it. Ids count from 0, and NONE is the last.
    «FOR kind : kinds»
      const _«kind.upperType»_NUMBERS: Array = [«FOR name : kind.names»«name.number», «ENDFOR»-1]
      const _«kind.upperType»_IDS: Dictionary = {«FOR name : kind.withFormer»«name.number»: «name.id», «ENDFOR»-1: -1}
      const _«kind.upperType»_BY_NAME: Dictionary = {
      «FOR name : kind.spellings»
        	«name.literal»: «kind.names.get(name.id).number»,
      «ENDFOR»
      }
    «ENDFOR»

    # What a step may name.
    const _PARTS: Array = [
    «FOR part : parts»
      	{"field": "«part.field»", "lead": "«part.lead»", "ids": _«part.upperType»_IDS, "numbers": _«part.upperType»_NUMBERS, "names": «part.upperType»_NAMES},
    «ENDFOR»
    ]

    # Where each kind of value starts, after the states.
    «FOR code : codes»
      const «code.identifier»: int = «code.value»
    «ENDFOR»

    const _SAVE_HEADER: String = «saveHeader»
    const _FORMAT_ONE_HEADER: String = "«formatOneHeader»"
    const _WORDS: Array = [
    «FOR line : words»
      	«line»
    «ENDFOR»
    ]

    const _DATA: Dictionary = {
    «FOR block : blocks»
      	# «block.about»
      	"«block.name»": [
      «FOR line : block.lines»
        		«line»
      «ENDFOR»
      	],
    «ENDFOR»
    }
  '''
}
