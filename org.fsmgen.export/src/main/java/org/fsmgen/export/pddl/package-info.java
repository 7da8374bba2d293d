/**
 * Objectives and goals as planning tasks. A task is ground, holds only what can bear on its goal,
 * and keeps to STRIPS where it can, since the best optimal planners take nothing more.
 */
package org.fsmgen.export.pddl;
