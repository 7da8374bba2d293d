package org.fsmgen.dsl.export.build;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.xtext.generator.AbstractFileSystemAccess;
import org.eclipse.xtext.generator.IFileSystemAccess2;
import org.eclipse.xtext.generator.IOutputConfigurationProvider;
import org.eclipse.xtext.generator.OutputConfiguration;
import org.fsmgen.export.Format;

/** One Xtext outlet for each format. It is closed until a build configures one of that name. */
public class Outlets implements IOutputConfigurationProvider {
  @Override
  public Set<OutputConfiguration> getOutputConfigurations() {
    Set<OutputConfiguration> outlets = new HashSet<>();
    for (Format format : Format.values()) {
      OutputConfiguration outlet = new OutputConfiguration(format.keyword());
      outlet.setDescription(format.description());
      outlet.setOutputDirectory(format.keyword());
      outlet.setCreateOutputDirectory(false);
      outlets.add(outlet);
    }
    return outlets;
  }

  /** The folders of the outlets that the build has opened. */
  static Map<Format, Path> open(IFileSystemAccess2 access) {
    Map<Format, Path> folders = new EnumMap<>(Format.class);
    for (Format format : Format.values()) {
      OutputConfiguration outlet =
          ((AbstractFileSystemAccess) access).getOutputConfigurations().get(format.keyword());
      if (outlet != null && outlet.isCreateOutputDirectory()) {
        folders.put(format, Path.of(outlet.getOutputDirectory()));
      }
    }
    return folders;
  }
}
