### The menus in Japanese. The translation is model-made.

language-name = 日本語
