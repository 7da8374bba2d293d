/**
 * The checks, one class for each concern. {@link org.fsmgen.dsl.validation.GameChecker} runs them.
 */
package org.fsmgen.dsl.validation;
