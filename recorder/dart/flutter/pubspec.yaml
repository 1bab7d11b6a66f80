name: cascade_flutter
description: Records the text that a Flutter game paints, for the Cascade debugger.
version: 0.1.0
publish_to: none

environment:
  sdk: ^3.8.0

dependencies:
  cascade_recorder:
    path: ..
  flutter:
    sdk: flutter

# Only lib/testing.dart imports it, and only from a game's tests.
dev_dependencies:
  flutter_test:
    sdk: flutter
