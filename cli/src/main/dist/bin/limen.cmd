@echo off
rem Runs Limen. docs/guides/install.md lists the variables that it reads.
rem Paths are never expanded inside brackets, which the one in "Program Files (x86)" would close.
setlocal DisableDelayedExpansion
for %%d in ("%~dp0..") do set "limen_home=%%~fd"
set "limen_remedy=install JDK 17 or later, or set JAVA_HOME to one"
set "limen_java="
set "limen_version="
set "limen_modules="

set "limen_problem=%limen_home%\limen.jar is missing; put bin on the PATH instead of copying limen.cmd"
if not exist "%limen_home%\limen.jar" goto fail

if not defined JAVA_HOME goto search
set "limen_jdk=%JAVA_HOME:"=%"
set "limen_java=%limen_jdk%\bin\java.exe"
set "limen_problem=JAVA_HOME is %limen_jdk%, which has no bin\java.exe; set it to JDK 17 or later, or unset it"
if not exist "%limen_java%" goto fail
goto check

:search
for %%j in (java.exe) do set "limen_java=%%~$PATH:j"
set "limen_problem=Java was not found; %limen_remedy%"
if not defined limen_java goto fail

:check
rem Reading the JDK's release file spares a start of the JVM. A stand-in on the PATH has none, so it is asked.
for %%j in ("%limen_java%") do set "limen_release=%%~dpj..\release"
if not exist "%limen_release%" goto ask
for /f "usebackq tokens=1,2 delims==" %%a in ("%limen_release%") do if "%%a"=="JAVA_VERSION" set limen_version=%%b
for /f "usebackq tokens=1,2 delims==" %%a in ("%limen_release%") do if "%%a"=="MODULES" set limen_modules=%%b
if defined limen_version goto compare

:ask
for /f "tokens=2,3" %%a in ('call "%limen_java%" -version 2^>^&1') do if "%%a"=="version" set limen_version=%%b
if not defined limen_version goto run

:compare
set "limen_version=%limen_version:"=%"
for /f "delims=.-+" %%v in ("%limen_version%") do set "limen_major=%%v"
set "limen_problem=%limen_java% is Java %limen_version%, which is too old; %limen_remedy%"
if %limen_major% LSS 17 goto fail
if not defined limen_modules goto run
set "limen_modules=%limen_modules:"=%"
set "limen_problem=%limen_java% lacks the module jdk.incubator.vector; %limen_remedy%"
if "%limen_modules:jdk.incubator.vector=%"=="%limen_modules%" goto fail

:run
rem The JVM refuses two collectors, so Limen's gives way to the user's.
set "limen_collector="
set "limen_options=. %LIMEN_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS% "
set "limen_options=%limen_options:"=%"
if not "%limen_options:GC =%"=="%limen_options%" set "limen_collector=-XX:-UseSerialGC"

"%limen_java%" "@%limen_home%\jvm\options" "-XX:CompilerDirectivesFile=%limen_home%\jvm\compiler-directives.json" %limen_collector% %LIMEN_JAVA_OPTS% -jar "%limen_home%\limen.jar" %*
exit /b %ERRORLEVEL%

:fail
setlocal EnableDelayedExpansion
>&2 echo limen: !limen_problem!
exit /b 1
