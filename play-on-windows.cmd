@echo off
rem Double-click this file to play. It finds a Python, and tools\run_in.py does the rest, as it does for `make run`.
setlocal
title wowtcg
set "RUN_IN=%~dp0tools\run_in.py"
if not exist "%RUN_IN%" goto still_zipped

rem Each is tried, because a Windows without Python has a `python` command that only leads to the Store.
rem Only a Python that is new enough answers 42. Under Wine, a command that is missing can answer 0.
set "NEW_ENOUGH=import sys; sys.exit(1 if sys.version_info < (3, 11) else 42)"
set "PYTHON=py.exe -3"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>&1
if %errorlevel%==42 goto run
set "PYTHON=python.exe"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>&1
if %errorlevel%==42 goto run
goto no_python

:run
%PYTHON% "%RUN_IN%" .venv -m wowtcg %*
if %errorlevel%==0 exit /b 0
goto failed

:still_zipped
chcp 65001 >nul
echo Extract the whole ZIP file first, and then double-click this file in the new folder.
echo 请先解压整个 ZIP 文件，再到解压出的文件夹里双击本文件。
goto failed

:no_python
chcp 65001 >nul
echo wowtcg needs Python 3.11 or later. Install it from this address, and then double-click this file again.
echo wowtcg 需要 Python 3.11 或更高版本。请从下面的网址下载并安装，然后再次双击本文件。
echo     https://www.python.org/downloads/

:failed
pause
exit /b 1
