-- From format 2 to format 3. Like the others, this never changes.
-- These are null for a sound, and for an image of an earlier format, whose study had one of each.
ALTER TABLE trials ADD COLUMN stimuli TEXT;
ALTER TABLE trials ADD COLUMN exemplar INTEGER;
ALTER TABLE trials ADD COLUMN noise_sd REAL;
-- Which of the study's rules the track follows, from 1.
ALTER TABLE trials ADD COLUMN rule INTEGER;
-- In a second pass, the number of the trial that had this image first; otherwise 0.
ALTER TABLE trials ADD COLUMN repeats INTEGER;
-- From 1, sure no, upwards; null without a scale.
ALTER TABLE trials ADD COLUMN rating INTEGER;
