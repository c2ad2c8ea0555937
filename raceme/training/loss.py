"""YOLOv8's loss: task-aligned assignment, then BCE on classes, and CIoU and DFL on boxes."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from .networks.detection import Prediction

CELLS_PER_OBJECT = 10
# YOLOv8 has an overlap power of 6 and a class gain of 0.5. Counting needs sure scores more than
# exact boxes, and a gentler power spreads a score over several cells, so that shifts matter less.
SCORE_POWER, OVERLAP_POWER = 0.5, 2.0
BOX_GAIN, CLASS_GAIN, DFL_GAIN = 7.5, 2.0, 1.5
MIN_REACH = 0.51  # of the finest stride: even the smallest box holds the centre of a cell
MIN_CELLS = 2.5  # across an object, on any level but the finest
COARSE_CLAIM = 0.5
EPSILON = 1e-9


def detection_loss(prediction: Prediction, truth: Tensor) -> Tensor:
    """Return the loss of a batch.

    `truth` is (B, M, 5): left, top, right, bottom and class, padded with boxes of no size.
    """
    boxes, logits = prediction.boxes.transpose(1, 2), prediction.logits.transpose(1, 2)
    with torch.no_grad():
        matched, quality = _assign(boxes, logits.sigmoid(), _claims(prediction, truth), truth)
    wanted = functional.one_hot(matched[..., 4].long(), logits.shape[2]) * quality[..., None]
    loss = CLASS_GAIN * functional.binary_cross_entropy_with_logits(logits, wanted, reduction="sum")

    image, cell = quality.nonzero(as_tuple=True)
    target, weight = matched[image, cell, :4], quality[image, cell]
    loss = loss + BOX_GAIN * ((1 - complete_iou(boxes[image, cell], target)) * weight).sum()
    bins = prediction.sides.shape[1] // 4
    if bins > 1:
        centres = prediction.centres.T[cell]
        reach = torch.cat([centres - target[:, :2], target[:, 2:] - centres], 1)
        sides = prediction.sides[image, :, cell].reshape(-1, 4, bins)
        loss = (
            loss + DFL_GAIN * (_dfl(sides, reach / prediction.strides[cell, None]) * weight).sum()
        )
    return loss / quality.sum().clamp(min=len(truth))


def consistency_loss(prediction: Prediction, taught: Prediction) -> Tensor:
    """Return the cross-entropy against another prediction's scores for the same cells."""
    wanted = taught.logits.sigmoid()
    loss = functional.binary_cross_entropy_with_logits(prediction.logits, wanted, reduction="sum")
    return loss / wanted.sum().clamp(min=len(wanted))


def _claims(prediction: Prediction, truth: Tensor) -> Tensor:
    """Return each cell's claim to each object (B, M, N): none outside it, less if too coarse.

    Coarse levels see far, so they should not decide on small objects. But a level that is taught
    no object at all degenerates, and then fires at random.
    """
    near, far, strides = truth[:, :, None, :2], truth[:, :, None, 2:4], prediction.strides
    reach = ((far - near) / 2).clamp(min=MIN_REACH * strides[0]) * (far > near)
    inside = ((prediction.centres.T - (near + far) / 2).abs() < reach).all(-1)
    suited = (strides == strides[0]) | ((far - near).amax(-1) > MIN_CELLS * strides)
    return inside * torch.where(suited, 1.0, COARSE_CLAIM)


def _assign(boxes: Tensor, scores: Tensor, claims: Tensor, truth: Tensor) -> tuple[Tensor, Tensor]:
    """Return each cell's true object (B, N, 5) and the score it should give (B, N)."""
    image, label, cell = claims.nonzero(as_tuple=True)
    overlap, fit = torch.zeros(2, *claims.shape, device=truth.device)
    iou = complete_iou(boxes[image, cell], truth[image, label, :4]).clamp(min=0.01)
    score = scores[image, cell, truth[image, label, 4].long()]
    overlap[image, label, cell] = iou
    fit[image, label, cell] = score**SCORE_POWER * iou**OVERLAP_POWER
    fit *= claims

    best = fit.topk(CELLS_PER_OBJECT, dim=2).indices
    overlap *= torch.zeros_like(fit).scatter_(2, best, 1.0)
    owner = overlap.max(1, keepdim=True).indices  # a contested cell goes to its best overlap
    overlap *= torch.zeros_like(fit).scatter_(1, owner, 1.0)
    fit *= overlap > 0
    quality = fit / fit.amax(2, keepdim=True).clamp(min=1e-30) * overlap.amax(2, keepdim=True)
    return truth.gather(1, owner.transpose(1, 2).expand(-1, -1, 5)), quality.amax(1)


def complete_iou(a: Tensor, b: Tensor) -> Tensor:
    """Return the CIoU of paired (K, 4) boxes: IoU less penalties for offset and shape."""
    size_a, size_b = a[:, 2:] - a[:, :2], b[:, 2:] - b[:, :2]
    shared = (a[:, 2:].minimum(b[:, 2:]) - a[:, :2].maximum(b[:, :2])).clamp(min=0).prod(1)
    iou = shared / (size_a.prod(1) + size_b.prod(1) - shared + EPSILON)
    diagonal = (a[:, 2:].maximum(b[:, 2:]) - a[:, :2].minimum(b[:, :2])).square().sum(1)
    offset = (a[:, :2] + a[:, 2:] - b[:, :2] - b[:, 2:]).square().sum(1) / 4
    shape = (2 / math.pi * (torch.atan2(*size_a.T) - torch.atan2(*size_b.T))).square()
    balance = (shape / (1 - iou + shape + EPSILON)).detach()
    return iou - offset / (diagonal + EPSILON) - balance * shape


def _dfl(sides: Tensor, reach: Tensor) -> Tensor:
    """Cross-entropy against the two whole distances on either side of the true one."""
    bins = torch.arange(sides.shape[2], device=sides.device)
    share = (1 - (reach.clamp(max=len(bins) - 1)[..., None] - bins).abs()).clamp(min=0)
    return -(share * sides.log_softmax(2)).sum(2).mean(1)
