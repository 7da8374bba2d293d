// Prints the ns per decision of each round, and fails unless every decision starts a cheapest plan.
#include <chrono>
#include <cstdio>

#include "soldier_world.hpp"

int main() {
    constexpr int kRounds = 7, kDecisions = 1000000;
    SoldierWorld world;
    // So that the compiler cannot take the decision out of the loop.
    SoldierWorld* volatile asked = &world;
    for (int round = 0; round < kRounds; round++) {
        auto began = std::chrono::steady_clock::now();
        for (int i = 0; i < kDecisions; i++) {
            if (asked->next_deed(SoldierWorld::Agent::Soldier) != SoldierWorld::Deed::ScoutField) return 1;
        }
        std::chrono::duration<double, std::nano> spent = std::chrono::steady_clock::now() - began;
        std::printf("%f\n", spent.count() / kDecisions);
    }
}
