name: score_screen
description: One animated hand, recorded with cascade_flutter.
publish_to: none

environment:
  sdk: ^3.8.0

dependencies:
  cascade_flutter:
    path: ..
  flutter:
    sdk: flutter

dev_dependencies:
  flutter_test:
    sdk: flutter
