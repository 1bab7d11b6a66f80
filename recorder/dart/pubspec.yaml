name: cascade_recorder
description: Records a game's scoring cascades for the Cascade debugger.
version: 0.1.0
publish_to: none

environment:
  sdk: ^3.8.0
