package com.example;

import com.example.quests.TollWorld;
import com.example.quests.TollWorld.Action;
import com.example.quests.TollWorld.Agent;
import com.example.quests.TollWorld.Quest;

/** Plays the game by the class that the build has generated. */
public final class Crossing {
  private Crossing() {}

  public static void main(String[] args) {
    TollWorld world = new TollWorld();
    world.take(Action.WORK, Agent.MILLER);
    world.take(Action.PAY, Agent.TROLL);
    System.out.println(TollWorld.TITLE + ": " + world.statusOf(Quest.VICTORY));
  }
}
