/** Games as Eclipse holds them: files, documents, editors and colours. */
package org.fsmgen.eclipse.text;
