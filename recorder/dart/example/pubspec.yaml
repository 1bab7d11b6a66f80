name: example_game
description: A headless blackjack roguelike that records with cascade_recorder.
publish_to: none

environment:
  sdk: ^3.8.0

dependencies:
  cascade_recorder:
    path: ..
