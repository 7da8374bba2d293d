/**
 * Exact answers about a game under a table: each is shown by a play, ruled out, or unknown.
 *
 * <p>A question is cut to its cone of influence ({@code slice}), divided into parts ({@code
 * split}), each part is searched ({@code search}), and the results are put together ({@code
 * compose}).
 */
package org.fsmgen.runtime.analysis;
