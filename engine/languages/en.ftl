### English is in the code. Only what needs a plural form is here.

language-name = English
