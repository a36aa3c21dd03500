package dev.limen.study.files.tabular;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.limen.InvalidInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * A look through a workbook before the library reads it. The library believes any size or index that a file claims,
 * does not tell whether formulas were calculated, and knows neither the strict form of the format nor ISO dates.
 */
final class WorkbookSurvey {
    private static final long MAX_UNPACKED = 1L << 30;
    private static final int MAX_COLUMNS = 16_384;
    private static final long MAX_CELLS = 1L << 30;
    private static final String STRICT = "http://purl.oclc.org/ooxml/officeDocument/relationships";
    private static final String USUAL = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private final Path file;
    private final Set<String> toMend = new HashSet<>();
    private byte[] bytes;
    private boolean styled;
    private boolean calculated = true;
    private int sharedTexts;
    private int lastSharedText = -1;

    private WorkbookSurvey(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    static WorkbookSurvey of(Path file, byte[] bytes) throws IOException, XMLStreamException {
        WorkbookSurvey survey = new WorkbookSurvey(file, bytes);
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get()) {
            survey.lookThrough(zip);
        }
        return survey;
    }

    /** The workbook, in a form that the library reads. */
    byte[] readable() {
        return bytes;
    }

    boolean isStyled() {
        return styled;
    }

    /** Whether the values stored with formulas are their results. A script that writes a workbook stores 0 or nothing. */
    boolean isCalculated() {
        return calculated;
    }

    private void lookThrough(ZipFile zip) throws IOException, XMLStreamException {
        List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
        if (parts.stream().mapToDouble(ZipArchiveEntry::getSize).sum() > MAX_UNPACKED) {
            throw new InvalidInputException(
                    file + ": the limit for a workbook is 1,024 MiB unpacked; save the sheet as CSV");
        }
        styled = zip.getEntry("xl/styles.xml") != null;
        XMLInputFactory factory = XMLInputFactory.newFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        for (ZipArchiveEntry part : parts) {
            try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(part), new CRC32())) {
                in.skipNBytes(part.getSize());
                if (in.read() >= 0 || in.getChecksum().getValue() != part.getCrc()) {
                    throw new IOException(part + " is not as the archive lists it");
                }
            }
            if (part.getSize() > 0 && part.getName().matches("(?i)(xl/(worksheets/)?)?[^/]*\\.xml")) {
                try (InputStream in = zip.getInputStream(part)) {
                    lookThrough(part.getName(), factory.createXMLStreamReader(in));
                }
            }
        }
        if (lastSharedText >= sharedTexts) {
            throw new IOException("a cell refers to text that is not there");
        }
        if (!toMend.isEmpty()) {
            bytes = mended(zip);
        }
    }

    private void lookThrough(String part, XMLStreamReader xml) throws XMLStreamException {
        long rows = 0;
        int column = 0;
        int widest = 0;
        String type = "n";
        boolean formula = false;
        while (xml.hasNext()) {
            switch (xml.next() == XMLStreamReader.START_ELEMENT ? xml.getLocalName() : "") {
                case "row" -> {
                    rows++;
                    column = 0;
                }
                case "c" -> {
                    String address = xml.getAttributeValue(null, "r");
                    column = address == null ? column + 1 : new CellAddress(address).getColumn() + 1;
                    widest = Math.max(widest, column);
                    type = Objects.requireNonNullElse(xml.getAttributeValue(null, "t"), "n");
                    formula = false;
                    if (type.equals("d")) {
                        toMend.add(part);
                    }
                }
                case "f" -> formula = true;
                case "v" -> {
                    if (type.equals("s")) {
                        lastSharedText = Math.max(lastSharedText, Integer.parseInt("0" + xml.getElementText()));
                    } else if (formula && type.equals("n")) {
                        calculated &= !xml.getElementText().isEmpty();
                    }
                }
                case "si" -> sharedTexts++;
                case "calcPr" ->
                    calculated &= !String.valueOf(xml.getAttributeValue(null, "fullCalcOnLoad"))
                            .matches("1|true");
                case "sheet" -> {
                    if (xml.getAttributeValue(STRICT, "id") != null) {
                        toMend.add(part);
                    }
                }
                default -> {}
            }
            if (widest > MAX_COLUMNS || rows * widest > MAX_CELLS) {
                throw new InvalidInputException(file + ": the limit for a sheet is 16,384 columns, and 1,073,741,824"
                        + " cells with the empty ones; delete what lies to the right of the table, or save it as CSV");
            }
        }
    }

    /** With the usual name for the links to sheets, and with ISO dates as the text that they are. */
    private byte[] mended(ZipFile zip) throws IOException {
        ByteArrayOutputStream copy = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(copy)) {
            out.setLevel(1);
            zip.copyRawEntries(out, part -> !toMend.contains(part.getName()));
            for (String part : toMend) {
                try (InputStream in = zip.getInputStream(zip.getEntry(part))) {
                    out.putArchiveEntry(new ZipArchiveEntry(part));
                    out.write(new String(in.readAllBytes(), ISO_8859_1)
                            .replace(STRICT, USUAL)
                            .replaceAll("(\\st=[\"'])d(?=[\"'][^<>]*>)", "$1str")
                            .getBytes(ISO_8859_1));
                    out.closeArchiveEntry();
                }
            }
        }
        return copy.toByteArray();
    }
}
