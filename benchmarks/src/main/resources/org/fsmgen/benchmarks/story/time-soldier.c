/* Times GPGOAP on the problem that problem.h sets up. Prints the cost, then ns per plan. */
#include <stdio.h>
#include <time.h>

#include "goap.h"
#include "astar.h"
#include "problem.h"

enum { ROUNDS = 7, PLANS = 1000000, LONGEST = 16 };

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e9 + time.tv_nsec;
}

int main(void) {
  static actionplanner_t planner;
  worldstate_t start, goal, worlds[LONGEST];
  const char *plan[LONGEST];
  goap_actionplanner_clear(&planner);
  goap_worldstate_clear(&start);
  goap_worldstate_clear(&goal);
  set_up(&planner, &start, &goal);
  for (int round = 0; round < ROUNDS; round++) {
    int cost = 0;
    double began = now();
    for (int i = 0; i < PLANS; i++) {
      int length = LONGEST;
      cost = astar_plan(&planner, start, goal, plan, worlds, &length);
    }
    printf("%d %f\n", cost, (now() - began) / PLANS);
  }
  return 0;
}
