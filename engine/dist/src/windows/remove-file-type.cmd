@echo off
rem Undoes add-file-type.cmd.
setlocal
set "classes=HKCU\Software\Classes"
reg delete "%classes%\{{id}}" /f >nul 2>nul
reg delete "%classes%\.tama\OpenWithProgids" /f /v "{{id}}" >nul 2>nul
rem Another game may have taken the type since.
for /f "tokens=3" %%a in ('reg query "%classes%\.tama" /ve') do (
  if "%%a"=="{{id}}" reg delete "%classes%\.tama" /f /ve >nul
)
echo {{game}} no longer opens .tama files.
pause
