"""Every threshold that decides an answer, each with its unit and what it was fitted on.

"The tuning sets" are those of docs/validity.md. "Set by hand" means that no fit stands behind the value.
Limits that only bound time, memory or the length of a sentence stay beside the code that they bound.
"""

import math

# ---- A first or last row that is wildly unlike the others (io/rows/ends.py) ----

# In each column, take how many times further out the row lies than the farthest other row, and how many times
# further out that one lies than a typical row. The row is far if the first factor is this many times the
# second. Few rows show little of their tail, so the second number, divided by the rows, is added to the
# margin. Fitted on the tuning half of benchmarks/odd_rows.py.
WILD_ROW_MARGIN, WILD_ROW_SMALL_TABLE = 2, 100
# The share of the columns that is "nearly every" one. Set by hand.
WILD_ROW_COLUMNS = 0.8
# From this many columns, a first row that alone rises or falls throughout is suspect. Set by hand.
SCALE_ROW_COLUMNS = 12

# ---- A row so far out that it decides a score (pipeline/far_rows.py) ----

# Its 20th neighbour is this many times as far away as any other row's, and it has this share of the variance
# of those distances. Fitted on the tuning half of benchmarks/odd_rows.py.
FAR_ROW_RATIO, FAR_ROW_SHARE = 5, 0.75

# ---- The verdict: who beats chance, and who ties (verdict/) ----

# The two-sided level of the tests for a tie and for a lead over chance. By convention.
SIGNIFICANCE_LEVEL = 0.05
# Scores further apart than this share of the way from chance to perfect tie only if their 95% intervals
# meet, so that the printed numbers bear a tie out. Set by hand.
TIE_MARGIN = 0.03
# A winner must lead chance by this share of the way from chance to perfect. Set by hand, and checked on the
# noise and the shuffled rows of benchmarks/validity/nulls.py.
LEAD_OVER_CHANCE = 0.1
LEAD_OVER_CHANCE_BY_MEASURE = {"neighbor_recall": 0.005, "lcmc": 0.005, "rnx_auc": 0.02, "persistence": 0.2}
# For a count of kept neighbours, a lead of this many times the chance level is enough, since among a million
# rows even a good picture keeps a tiny share. Set by hand.
LEAD_IN_TIMES_CHANCE = 10
# A picture "shows no structure" if its resolution is at least this share of the rows; by chance it is 0.5.
# Fitted on pictures of pure noise. It applies from the given number of rows.
NO_STRUCTURE_RESOLUTION = 0.35
NO_STRUCTURE_FEWEST_ROWS = 100
# With fewer rows, even a perfect picture can fail the shuffle test, and the verdict says so. Set by hand.
FEWEST_ROWS_TO_BEAT_LUCK = 10

# ---- Whether a picture knows anything of the data (pipeline/relatedness.py) ----

# The z-score against 24 shuffles that a picture must reach. Not fitted: Student's t puts one in a million
# beyond it.
RELATED_Z_SCORE = 6.5
# Up to this many rows the shuffles' tail is not normal, so shuffles are counted instead. Set by hand.
RELATED_COUNTED_UP_TO_ROWS = 64

# ---- Which settings get more seeds, and tuning (pipeline/contenders.py, pipeline/tuning/) ----

# By purpose, a difference in its usual measure (whose perfect score is 1) that another seed seldom closes.
# Set by hand. Below the given number of rows it grows as 1 / sqrt(rows), since seeds then differ more.
SEED_REACH = {"neighbors": 0.015, "distances": 0.05, "density": 0.05, "classes": 0.015}
SEED_REACH_ROWS = 1_000
# To replace the default, a setting must gain at least this in its score on every seed, which is 0.1 of 20
# neighbours; or else cut off and merge this much less, as a share of the points. Set by hand.
TUNING_LEAST_GAIN = 0.005
TUNING_LEAST_MENDED = 0.02
# The least difference in a correlation or a share of neighbours that is told as a trade-off. Set by hand.
TRADE_OFF_DIFFERENCE = 0.02

# ---- What near and far mean in the data (diagnosis/surroundings.py). Fitted on the tuning sets ----

# The quantile of a point's distances to all others that stands for an unrelated point.
TYPICAL_DISTANCE_QUANTILE = 0.7
# The quantile of all distances that stands for the width of a picture, or of the data.
WIDTH_QUANTILE = 0.8
# Where distances differ widely, a point is unrelated from this many neighbourhood radii beyond the edge.
UNRELATED_RADII = 3.0
# No picture can keep neighbours of neighbours away, so their remoteness is allowed: up to this many standard
# deviations above its mean, and at least the given remoteness (0 is the neighbourhood's edge, 1 unrelated).
ALLOWED_DEVIATIONS, LEAST_ALLOWED_REMOTENESS = 1.6, 0.3
# Beyond that, a neighbour grows wholly false over this many more standard deviations, or this remoteness.
RAMP_DEVIATIONS, LEAST_RAMP_REMOTENESS = 1.75, 0.3
# A neighbour's neighbour should be shown near a point only if it is within this many neighbourhood radii.
WIDER_NEIGHBOR_RADII = 1.5
# A noisy point is far from everything, and not foreign for that. This share of its noise beyond that of a
# point's usual neighbours is taken off the distance once more.
EXCESS_NOISE_DISCOUNT = 0.6

# ---- Distortion (diagnosis/distortion.py) ----

# From this distortion, a point's place is not to be trusted. It defines the scale.
BAD_DISTORTION = 1.0
# The amount of each cause that alone makes a distortion of 1. Fitted on the tuning sets.
BAD_FALSE_NEIGHBORS = 0.38  # Share of the shown neighbours.
BAD_MISSING_NEIGHBORS = 0.19  # Share of the true neighbours.
BAD_RESIZING = math.log(2.7)  # Log of the factor by which a neighbourhood is drawn too large or too small.
BAD_TEAR = 1 / 3  # Share of the wider surroundings that lie across a false gap.
# A true neighbour counts as missing later than a shown one counts as false: this remoteness is added to the
# allowed one, and the second to the ramp. Set by hand.
MISSING_SLACK, MISSING_RAMP_SLACK = 0.1, 0.2
# A point's wider surroundings are its piece of the data, up to this share of all points. Set by hand.
SURROUNDINGS_SHARE = 0.15
# A true neighbour is never "shown far away" within this many of the picture's neighbourhood radii. Set by
# hand.
LEAST_FAR_RADII = 2.5

# ---- Misplaced points (diagnosis/misplaced.py). Fitted on the tuning sets ----

# The misplacement, on its scale from 0 to 1, from which a point is called misplaced.
MISPLACED_FROM = 0.38
# How far a point is shown from its true neighbours, as a share of the picture's width: the misplacement
# starts at the first distance, and can reach 1 from the second.
MISPLACED_LEAST_DISTANCE, MISPLACED_FULL_DISTANCE = 0.12, 0.32
# A point that is shown with its very nearest neighbours has moved in a group, and is less of a stray. Each of
# this many nearest that came along multiplies its misplacement by the factor.
COMPANION_COUNT, COMPANION_FACTOR = 3, 0.5
# A point is stranded if the picture's spacing round it is this many times that round its true neighbours,
# unless it is an outlier in the data too, with a neighbourhood the second number of times as wide as theirs.
STRANDED_SPACING, OUTLIER_SPACING = 3.5, 2

# ---- Resolution (diagnosis/resolution.py). Set by hand ----

# A picture can be read for groups of K points if it keeps this share of each point's K neighbours.
RESOLVED_SHARE = 0.5
# Smaller groups count only if groups of this many points do: t-SNE keeps the very nearest even of noise.
RESOLUTION_ANCHOR_SIZE = 30
# A picture that keeps less than half is read where it first comes within the second share of its best, if
# that best is at least the first share of the way from chance to perfect.
RESOLUTION_CLEAR_PEAK, RESOLUTION_NEAR_PEAK = 0.3, 0.9
# A resolution of up to this many points is told as "a point's nearest neighbours".
FINEST_RESOLUTION = 3

# ---- What is worth a finding (diagnosis/findings.py) ----

# The factor by which a group must be drawn too large or too small, beside the middle group. Set by hand.
WRONG_GROUP_SIZE = 2.0
# The share of badly distorted points. Honest pictures of real data were seen to stay below it.
MUCH_DISTORTED_SHARE = 0.2
# An island is labelled by a class that holds more than this share of its points. A plain majority.
ISLAND_LABEL_SHARE = 0.5

# ---- What sets rows apart, and what they are called (explanation/) ----

# The chance that a random set gets a trait of one kind, over all features or words. Set by hand.
TRAIT_CHANCE_LEVEL = 0.002
# The least Cliff's delta (2 × AUC − 1) of a trait, however many rows there are. Set by hand.
TRAIT_LEAST_EFFECT = 0.05
# The least Cliff's delta of a feature, and of a category, that names a set. Set by hand.
NAME_LEAST_EFFECT, NAME_CATEGORY_EFFECT = 0.3, 0.6
# A name says "mostly" or "others" if its labels cover less than the first share of a set's rows, and lists no
# label or word under the second. Set by hand.
NAME_COVERED_SHARE, NAME_LEAST_SHARE = 0.8, 0.1
# A set with this share of all rows is "most points"; with this share of its namesakes' rows, it keeps the
# plain name. Set by hand.
NAME_BULK_SHARE = 0.8
# A set is mostly copies if it has at most this many different rows for each row. Set by hand.
COPIES_DISTINCT_SHARE = 0.25

# ---- Whether a set may be an artefact (explanation/suspects.py, mixing.py) ----

# A batch parts two sets if their shares of the batches overlap by no more than this, and a χ² test puts that
# beyond this chance. Set by hand.
SUSPECT_BATCH_OVERLAP, SUSPECT_CHANCE_LEVEL = 0.2, 0.001
# A set may be this many times as far from its counterpart as the nearest other set of its batches is. Fitted
# on batches planted among the cells of Paul et al., whose kinds lie close together.
COUNTERPART_SLACK = 1.25
# A quantity parts two sets from this Cliff's delta, an AUC of 0.9. Set by hand.
SUSPECT_EFFECT = 0.8
# A suspect has at least so many rows, and at most so many times those of the set that it is parted from.
# Set by hand.
SUSPECT_FEWEST_ROWS, SUSPECT_SIZE_RATIO = 10, 4
# A set has a gene of its own if that is detected in this much greater a share of its cells than in
# another set. Fitted on cells of low counts, planted among those of Paul et al. and among simulated ones.
OWN_GENE_SHARE = 0.3
# A blend lies within these distances of the middle of the line between two sets, along it and off it, in
# lengths of that line; and has at most this many rows for each of the smaller set's. Fitted on doublets
# planted among the control cells of Kang et al.
BLEND_OFF_CENTER, BLEND_OFF_LINE, BLEND_SIZE_RATIO = 0.3, 0.2, 0.5
# Doublets lie further off the line, since the logarithm of a sum is near the larger term's. Fitted on
# those, and on doublets planted among the PBMCs of Zheng et al.
DOUBLET_OFF_LINE = 0.5
# A parent's marker leads the other parent by this share of all ranks, and the blend has this share of that
# lead. Fitted likewise.
BLEND_MARKER_LEAD, BLEND_MARKER_SHARE = 0.2, 0.25
# A piece holds one batch if under this share of its pairs of rows are of different batches. Set by hand.
MIXABLE_SHARE = 0.1

# ---- Approximate neighbours of very many rows (pairs/) ----

# The share of the true neighbours that a search by cells is tuned to find, on 1,000 trial rows. The whole
# search then finds about 0.985 on the clusters of benchmarks/defaults.py.
CELL_SEARCH_RECALL = 0.983
# The same for faiss's index, and the share below which an exact search takes its place. Set by hand.
INDEX_RECALL, LEAST_INDEX_RECALL = 0.98, 0.9

# ---- Outliers and ties within measures (measures/). Set by hand ----

# `density_correlation` caps each radius at this many times the one that this share of the rows exceed.
RADIUS_CAP_FACTOR, RADIUS_CAP_TAIL = 4, 0.005
# A row this many times as far from the others as the median row is scored beside a sample, which might miss
# it. Such rows add at most the given share to the sample.
SAMPLE_OUTLIER_REMOTENESS, SAMPLE_OUTLIER_SHARE = 2.0, 0.5
# If over this share of the rows have long ties among their neighbours, chance recall is simulated.
OFTEN_TIED_SHARE = 0.02

# ---- What a picture was made from (reference/) ----
# "The tuning cases" are those of benchmarks/reference.py --tuning.

# The margin for each step of a recipe. The step must raise the fit, of which 0.42 is perfect, by the first
# number; and what it gains beyond that must reach the z-score, over the rows. Fitted on the tuning cases.
SOURCE_LEAST_GAIN = 0.001
SOURCE_Z_SCORE = 1.5
# A picture chooses a reference only if its fit leads chance by this many times the chance level. Set by hand.
SOURCE_LEAD_IN_CHANCES = 1.5
# A picture keeps near neighbours, as t-SNE does, if its fit goes this share of the way from a PCA's to a
# perfect one. Below that it counts as more or less smooth, as MDS is. Fitted on the tuning cases.
REMEMBERED_SHARE = 0.3
# Dropping columns or taking logs inflates the fit of any picture, as a PCA that cannot have taken the step
# shows. At least this share of the PCA's gain is subtracted from the picture's; for a smooth picture, up to 1
# more. Fitted on the tuning cases, and on one case that had been held back.
LEAST_INFLATION = 0.4
# A linear picture that is no PCA, such as a random projection, changes the reference only if it then fits
# this many times as well. Set by hand.
LINEAR_TIMES_BETTER = 2
# Two references are alike, and either will do, if their links correlate by this much. Set by hand.
ALIKE_CORRELATION = 0.5
# A row order is taken if it fits this many times as well as every other, by this z-score. Set by hand: a
# wrong order is no better than chance, unless the rows are sorted by something.
ROW_ORDER_TIMES_BETTER, ROW_ORDER_Z_SCORE = 1.5, 4
# A picture is linear in the columns if they leave under this share of each axis's variance, which allows for
# coordinates that were rounded to two digits. Set by hand.
LINEAR_RESIDUAL = 1e-3
# The squared sine of the angle between a picture's axes and principal components: the most that is allowed,
# and what a sample of the rows alone can cause. Set by hand.
COMPONENTS_MOST_OFF = 0.01
COMPONENTS_OFF_BY_SAMPLING = 0.002
# A picture plots columns of the data if each axis has this rank correlation with one. Set by hand.
PLOTTED_CORRELATION = 0.98
# Columns that equal a picture are its coordinates if it keeps the links of the other columns this many times
# as well as their own PCA does; less, if that PCA has the given fit. Fitted on all the cases, pasted in.
OWN_PICTURE_TIMES_PCA, OWN_PICTURE_TIMES_PCA_IF_FLAT, FLAT_DATA_FIT = 1.2, 0.85, 0.28
# With no picture, columns are in different units if one's standard deviation is this many times the lower
# quartile's. Set by hand.
UNITS_APART = 10
# Counts are of bulk samples, not cells, if there are fewer rows than this with more reads than that each.
# Set by hand: a droplet gives under 100,000 reads, and plates of deeply read cells come by the hundred.
BULK_MOST_SAMPLES = 200
BULK_FEWEST_READS = 200_000

# ---- The data's pieces (structure/) ----
# "Fitted" here means: on the generated tuning shapes of benchmarks/validity/pieces.py, so that about 1 data
# set in 100 that is one piece is split; and checked by eye on the real tuning sets.

# Each row is linked to this many nearest, whatever the evaluation's k, so that thresholds mean one thing.
LINKS = 20
# The distinct rows that it takes to make a piece or an island, or to judge a set. Set by hand.
FEWEST_POINTS = 10
# If a larger share of the links joins exact copies, each distinct row stands once. Set by hand.
MOST_COPIED_LINKS = 0.02
# If a larger share of the links leads to a tenth of the rows, those are hubs. Fitted on the tuning sets.
HUB_LINK_SHARE = 0.6
# From this local dimension, noise decides most neighbours, and they are sought again in the leading
# principal components. Beside those, the plain distance has the second number as its weight. Fitted on round
# clusters in 100 to 1,000 columns; the real tuning sets have 4 to 21, unless their columns are genes.
NOISY_DIMENSIONS, PLAIN_DISTANCE_WEIGHT = 30, 0.2
# A link is out of reach if it is this many times as long as the far end's 9th link and as the near end's
# first, and so is the near end's 9th. Fitted on thousands of clusters of about 12 rows.
OUT_OF_REACH = 2.5
# The rows that a patch can grow to at the finest resolution. Set by hand.
FINEST_PATCH = 40
# A patch is frozen, and grows no further by modularity, if the odds that its links lead out are under the
# first share of the neighbouring patches' odds, and those have at least the second share of its size. Fitted.
FROZEN_LEAK_ODDS, FROZEN_BESIDE = 0.5, 0.7
# It is also frozen if it has not grown while the resolution became this many times coarser. Fitted.
FROZEN_PLATEAU = 16
# Sets whose links weigh less in all than the first number do not touch, and a valley that less than the
# second crosses is a gap. A cut through a mere curve has about 80, and a lucky crack about 7. Set by hand.
LEAST_CONTACT, STRAY_CONTACT = 3, 40
# Valleys are looked for within this many links of the contact, or among this share of the rows on each side
# if that is more. Fitted: a wider zone takes bends and forks for valleys.
ZONE_HOPS, ZONE_SHARE = 3, 1 / 15
# A valley is a neck if it has at most this share of the density on its thinner side. Two round clusters have
# 0.64 when 3 standard deviations apart, and 0.27 when 4. Set by hand, below a noisy ring's 0.48.
NECK_DEPTH = 0.45
# It is a gap if it has at most the first share, and at most the second share of the smaller piece's links
# cross it. By definition.
GAP_DEPTH, GAP_LINK_SHARE = 0.1, 0.05
# The sign of density: the log of the peak's density over the saddle's must reach the first number. Density is
# 1 / radius^d, where d is the local dimension but at most the second number, since noise adds dimensions.
# Fitted.
DENSITY_PERSISTENCE, DENSITY_DIMENSIONS = 1.2, 5
# Below this local dimension, the data is flat: a neck counts there only if the density shows it too. Fitted.
FLAT_DIMENSIONS = 3
# The sign of walks: the z-score by which the middle bins hold too few nodes. Each window is (bins to each
# side of the middle, the share of the density beside it that it must be under). Any cut that was chosen from
# the data leaves a narrow dip, so the narrow window must be the deeper. Fitted, also on MNIST's rows 4,000 to
# 30,000.
WALK_Z_SCORE, WALK_WINDOWS = 3.4, ((2, 0.5), (4, 0.7))
# The sign of the line: among n rows, luck reaches a squared z-score of 2 ln n. This much more is needed.
# Fitted.
LINE_Z_ALLOWANCE = 5
# Where the data bends away from the line, a valley must be deeper: by this times the bend, as a share of the
# line's length. Fitted on noisy curves and rings.
BEND_PENALTY = 0.4
# Rows form a thread if their variance is under this share of the line's squared length; and its ends branch
# out if theirs is greater by as much. Fitted on trees, and on doublets between two clusters.
THREAD_VARIANCE = 0.1
# Two sets hardly touch if their links weigh less than this for each row of the smaller. Set by hand.
THIN_CONTACT = 2
# A dip beside a small set is sure if its sides lie this many standard deviations apart. Fitted.
SEPARATION = 4.3
# A set of fewer rows is too small for counts alone to judge. Set by hand.
SMALL_SET = 100
# A set that a picture or a label proposes is undecided, and not called a part, if its own valley reaches this
# share of the threshold; or the second, beside one patch, whose own edge follows a thin place. So is one that
# the search nearly kept apart. Fitted on cuts of the tuning shapes, and on small clusters beside large ones.
DOUBTFUL_VALLEY, DOUBTFUL_BESIDE_PATCH = 0.8, 1.2
# Sets join before the last round if no sign reaches this share of its threshold. Set by hand.
CLEAR_JOIN = 0.6

# ---- Sets of rows among the pieces (structure/account.py, division.py; diagnosis/). By definition ----

# A set lies in a piece that holds this share of its rows, and it is that piece if it holds as much of it.
MOST_OF = 0.8
# An island with this share of all rows is the whole data, and those cut off it are crumbs.
NEARLY_ALL = 0.9
# A part of a piece is called coherent if this share of its links stay in it, and at least this many
# times its share of the piece, which is what a random set would keep.
COHERENT_INSIDE, COHERENT_TIMES_CHANCE = 0.3, 1.5

# ---- The islands that an eye sees (diagnosis/islands.py). Set by eye, on pictures of the tuning sets ----

# The narrowest space that is taken for a gap, as a share of the picture's width.
VISIBLE_GAP = 0.04
# A spot looks filled if this share of all points, and at least the given number, lie within that distance.
INKED_SHARE, FEWEST_INKED = 1 / 600, 3
# Sparser points hang together within this many times the distance to their 7th nearest, unless that is the
# second number of times longer than in the densest parts of both sets that it would join.
SPARSE_REACH, FAINTER_TRAIL = 1.8, 2.5

# ---- What a picture does to the pieces and groups (diagnosis/joints.py, groups.py). Set by hand ----

# A gap is shrunk if it is drawn this many times narrower, for the width of the whole, than it is; and a link
# is stretched if it is drawn this many times longer than others are.
SHRUNK_GAP, STRETCHED_LINK = 3, 1.5
# Two sets overlap if this share of the smaller one's neighbours in the picture are of the other.
OVERLAP_SHARE = 0.2
# They hang on a bridge if their centres lie this many times further apart than their typical radii together.
BRIDGE_LENGTH = 4
# A false gap tears fully from this share of the picture's width. A crack is less of a tear.
FULL_TEAR = 0.15
# A group lies on an island, or is torn, from this share of its points.
GROUP_PART = 0.1
# Groups overlap if the first share of their links to either, and the second share of all, lead to the other.
GROUPS_OVERLAP, GROUPS_LEAST_SHARED = 0.1, 0.02
# They are merged if they share the first number of times more neighbours than in the data, and parted if they
# share the second number of times fewer.
GROUPS_MERGED, GROUPS_PARTED = 3, 10

# ---- New rows, and changed neighbours (diagnosis/novelty.py, pipeline/new_rows.py, changes.py) ----

# A new row is novel if the one-sided p-value of its new neighbours is at most this, and its odds of a new
# neighbour are this many times those of the old rows nearest to it. Two novel rows are of one group if they
# share this many of their 20 neighbours. Fitted on the first five sets of benchmarks/choices.py.
NOVEL_LEVEL = 0.03
NOVEL_ODDS_RATIO = 2.25
NOVEL_GROUP_SHARED = 7
# So is a row that lies further from the old rows than this quantile of them do. Set by hand.
STRANGER_QUANTILE = 0.999
# A picture is outgrown if this share of the new rows is novel. Luck gives about 0.01. Set by hand.
OUTGROWN_SHARE = 0.05
# New rows are placed much worse than the old if the share that is misplaced is higher by this, or if they
# lose this share of the neighbours that old rows keep. Set by hand.
NEW_ROWS_MORE_MISPLACED = 0.1
NEW_ROWS_RECALL_LOST = 1 / 3
# A class is named as changed if its share of kept neighbours is this far below that of all rows. Set by hand.
CHANGED_CLASS_DIFFERENCE = 0.02

# ---- Mending (pipeline/mending.py) ----

# From this share of badly distorted points, a mended picture is said to be still distorted. Set by hand,
# between a UMAP of a sheet (2%) and one of a sphere (5%).
MENDING_DISTORTED_SHARE = 0.03
