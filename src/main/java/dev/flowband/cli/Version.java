package dev.flowband.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;
import picocli.CommandLine.IVersionProvider;

/** The version that the build stamped on the jar. */
final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
        Properties build = new Properties();
        try (InputStream in =
                Version.class.getResourceAsStream("/META-INF/maven/dev.flowband/flowband-service/pom.properties")) {
            if (in != null) {
                build.load(in);
            }
        }
        return new String[] {"flowband " + build.getProperty("version", "(unpackaged)")};
    }
}
