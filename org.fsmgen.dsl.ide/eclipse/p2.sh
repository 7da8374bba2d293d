# Sourced by the scripts beside it. Runs p2 from the jars that Maven copied to target/platform.

platform=$PWD/target/platform

# Batik's jars in Maven Central are not bundles, and the workbench asks for one.
wrap_batik() {
  local parts=$PWD/target/batik
  rm -rf "$parts" && mkdir "$parts"
  mv "$platform"/plugins/{batik-*,xmlgraphics-commons.jar,xml-apis-ext.jar} "$parts"
  cat >"$parts.mf" <<END
Bundle-ManifestVersion: 2
Bundle-SymbolicName: org.apache.batik.css
Bundle-Version: 1.17.0
Bundle-ClassPath: $(cd "$parts" && echo *.jar | tr ' ' ,)
Export-Package: org.apache.batik.css.parser,org.w3c.css.sac;version=1.3.0,org.w3c.css.sac.helpers;version=1.3.0
END
  jar --create --file "$platform/plugins/org.apache.batik.css.jar" --manifest "$parts.mf" -C "$parts" .
}

# Makes the jars an Eclipse that starts, though not one that p2 can install into.
assemble_platform() {
  wrap_batik
  # Maven also brings these, which no bundle needs.
  rm -f "$platform"/plugins/{animal-sniffer-annotations,commons-io,commons-logging,osgi.annotation,org.osgi.namespace.*}.jar
  local jar bundles=
  for jar in "$platform"/plugins/*.jar; do
    jar=${jar##*/}
    case ${jar%.jar} in
      org.eclipse.osgi | org.eclipse.osgi.compatibility.state) ;;
      org.apache.felix.scr | org.eclipse.equinox.common | org.eclipse.core.runtime | *.frameworkadmin.equinox | *.manipulator)
        bundles+=reference:file:$jar@2:start, ;;
      *) bundles+=reference:file:$jar, ;;
    esac
  done
  mkdir -p "$platform/configuration"
  cat >"$platform/configuration/config.ini" <<END
osgi.framework.extensions=reference:file:org.eclipse.osgi.compatibility.state.jar
osgi.bundles=${bundles%,}
END
}

# p2 APPLICATION ARGUMENT...: shows what the application says only if it fails.
p2() {
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Declipse.p2.mirrors=false \
    -Dosgi.framework="file:$platform/plugins/org.eclipse.osgi.jar" \
    -jar "$platform/plugins/org.eclipse.equinox.launcher.jar" -nosplash -consoleLog -data @none \
    -application "org.eclipse.equinox.p2.$1" "${@:2}" >target/p2.log 2>&1 || {
    cat target/p2.log >&2
    return 1
  }
}

# publish FOLDER REPOSITORY: adds the folder's plugins/ and features/ to a p2 repository.
publish() {
  p2 publisher.FeaturesAndBundlesPublisher -source "$PWD/$1" -append -publishArtifacts \
    -metadataRepository "file:$PWD/$2" -metadataRepositoryName fsmgen -artifactRepository "file:$PWD/$2"
}
