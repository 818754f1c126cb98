@echo off
rem Makes a double click on a .tama level pack open it in the game, for this user only.
rem Run it again after moving this folder. remove-file-type.cmd undoes it.
set "game=%~dp0{{game}}.exe"
rem Delayed expansion lets the folder's name hold any character.
setlocal EnableDelayedExpansion
set "classes=HKCU\Software\Classes"
reg add "!classes!\{{id}}" /f /ve /d "Level pack" >nul
if errorlevel 1 exit /b 1
reg add "!classes!\{{id}}\DefaultIcon" /f /ve /d "!game!,0" >nul
if errorlevel 1 exit /b 1
reg add "!classes!\{{id}}\shell\open\command" /f /ve /d "\"!game!\" \"%%1\"" >nul
if errorlevel 1 exit /b 1
reg add "!classes!\.tama\OpenWithProgids" /f /v "{{id}}" >nul
if errorlevel 1 exit /b 1
reg add "!classes!\.tama" /f /ve /d "{{id}}" >nul
if errorlevel 1 exit /b 1
echo A double click on a .tama file now opens it in {{game}}.
pause
